"""The hot loops: typed Python that Cython compiles, all files together, into `entry`.

hatch_build.py does that on `make setup`. These files cannot run uncompiled.
"""
