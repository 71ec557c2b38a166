"""The playing engine. A module with a `.pxd` file beside it is compiled by Cython."""
