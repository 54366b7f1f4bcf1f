# rrcov's outlier flags for the tables stacked in "x", each of as many rows as the argument says.
x <- input("x")
tables <- split(seq_len(nrow(x)), (seq_len(nrow(x)) - 1) %/% as.integer(arguments[1]))
output("flags", unlist(lapply(tables, function(rows) !rrcov::getFlag(rrcov::CovMrcd(x[rows, ], alpha = 0.5)))))
