from exchange import output, read, timed
from sklearn.decomposition import PCA

x = read("x")
solver = "covariance_eigh" if len(x) > x.shape[1] else "full"
whitened = timed(lambda: PCA(0.999, whiten=True, svd_solver=solver).fit_transform(x))
output("head", whitened[:10])
