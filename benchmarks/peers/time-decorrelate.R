suppressMessages(library(decorrelate))
# Products go straight to BLAS, without R's scan for NaN.
options(matprod = "blas")
x <- input("x")
rank <- if (length(arguments) > 0) as.integer(arguments[1]) else min(dim(x))
result <- timed(function() {
  fit <- eclairs(x, k = rank)
  list(fit = fit, whitened = decorrelate(x, fit))
})
# decorrelate does not centre.
output("head", sweep(result$whitened[1:10, ], 2, colMeans(result$whitened)))
output("eigenvalues", result$fit$dSq)
