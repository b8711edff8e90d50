"""The hot loops: typed Python that Cython compiles, all files together, into `entry`."""
