<?xml version="1.0" encoding="UTF-8"?>
<!-- The type that cmake-gui uses, declared for desktops that lack cmake-gui. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cmakecache">
    <comment>CMake cache</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="CMakeCache.txt"/>
  </mime-type>
</mime-info>
