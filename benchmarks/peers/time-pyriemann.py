from exchange import arguments, output, read, timed
from pyriemann.geometry.mean import mean_riemann

stacked = read("x")
matrices = stacked.reshape(-1, stacked.shape[1], stacked.shape[1])
output("mean", timed(lambda: mean_riemann(matrices, tol=float(arguments[0]), maxiter=200)))
