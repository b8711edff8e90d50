"""The solver's inner loops, in typed Python that Cython compiles.

On `make setup`, hatch_build.py joins these files and compiles them into the one module `entry`, so
top-level names must be unique across the files. They cannot run uncompiled. `places.py` explains
how cards are numbered, and `abstract_position.py` defines the other terms.
"""
