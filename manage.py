#!/usr/bin/env python
"""The same as the `yukon` command."""

from yukon_site.cli import main

if __name__ == "__main__":
    main()
