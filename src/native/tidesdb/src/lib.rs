//! Has cargo fetch and compile TidesDB and its codecs. `recipe.sh` links their static archives.
