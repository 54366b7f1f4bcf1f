import numpy as np
from exchange import output, read, timed
from sklearn.covariance import MinCovDet

x = read("x")
fit = timed(lambda: MinCovDet(support_fraction=0.5, random_state=0).fit(x))
output("log_determinant", np.linalg.slogdet(np.cov(x[fit.raw_support_], rowvar=False))[1])
