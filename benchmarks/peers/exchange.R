# Runs a driver script, and gives it the matrices that Peer.java exchanges.
# A file holds little-endian doubles: the row count, the column count, then the rows.
folder <- commandArgs(TRUE)[2]
arguments <- commandArgs(TRUE)[-(1:2)]

input <- function(name) {
  source <- file(file.path(folder, paste0(name, ".in")), "rb")
  on.exit(close(source))
  shape <- readBin(source, "double", 2, endian = "little")
  matrix(readBin(source, "double", prod(shape), endian = "little"), shape[1], byrow = TRUE)
}

output <- function(name, value) {
  value <- as.matrix(value)
  writeBin(as.double(c(dim(value), t(value))), file.path(folder, paste0(name, ".out")), endian = "little")
}

# Outputs the shortest time of a call as "seconds", and returns its result. Stops as Stopwatch.java does.
timed <- function(call) {
  times <- c()
  while (length(times) < 200 && sum(times) < 4) {
    result <- NULL
    times <- c(times, system.time(result <- call())[["elapsed"]])
  }
  output("seconds", min(times))
  result
}

source(commandArgs(TRUE)[1])
