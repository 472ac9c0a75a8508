#!/bin/sh
# Runs the bundled Graphviz with its own libraries and plugins.
folder=${0%/*}/graphviz
GVBINDIR=$folder LD_LIBRARY_PATH=$folder exec "$folder/dot" "$@"
