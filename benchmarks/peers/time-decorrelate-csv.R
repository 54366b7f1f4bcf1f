suppressMessages({
  library(decorrelate)
  library(data.table)
})
options(matprod = "blas")
x <- as.matrix(fread(arguments[1]))
whitened <- decorrelate(x, eclairs(x))
fwrite(as.data.table(whitened), arguments[2])
# decorrelate does not centre.
output("head", sweep(whitened[1:10, ], 2, colMeans(whitened)))
