# Times imputez's arithmetic alone, in the paper's windows. Reading and matching are not timed.
# Arguments: a VCF of phased biallelic calls, PLINK 2 statistics, and the start of the window to output.
suppressMessages(library(imputez))
options(matprod = "blas")
window <- 1e6
flank <- 25e4

records <- readLines(gzfile(arguments[1]))
records <- records[!startsWith(records, "#")]
calls_start <- attr(regexpr("^([^\t]*\t){9}", records, perl = TRUE), "match.length") + 1
sites <- read.delim(text = substr(records, 1, calls_start - 2), header = FALSE, colClasses = "character")
position <- as.integer(sites$V2)
study <- read.delim(arguments[2])
row <- match(paste(sites$V2, sites$V4, sites$V5), paste(study$POS, study$REF, study$ALT))
z <- setNames(ifelse(study$A1[row] == sites$V5, 1, -1) * study$T_STAT[row], sites$V3)

dosages <- function(variants) {
  calls <- paste0(substring(records[variants], calls_start[variants]), "\t", collapse = "")
  characters <- matrix(charToRaw(calls), 4)
  matrix(as.double(characters[1, ]) + as.double(characters[3, ]) - 2 * utf8ToInt("0"), ncol = length(variants))
}

seconds <- 0
for (start in seq(1, max(position), window)) {
  inside <- position >= start & position < start + window
  variants <- which(inside | (!is.na(z) & position >= start - flank & position < start + window + flank))
  x <- dosages(variants)
  common <- pmin(colSums(x), 2 * nrow(x) - colSums(x)) >= 0.01 * 2 * nrow(x)
  x <- x[, common]
  variants <- variants[common]
  targets <- which(is.na(z[variants]))
  seconds <- seconds + system.time(result <- imputezDecorr(z[variants], x, targets))[["elapsed"]]
  if (start == as.numeric(arguments[3])) output("z", result$z.stat)
}
output("seconds", seconds)
