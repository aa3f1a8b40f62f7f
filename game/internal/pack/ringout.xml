<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ringout-replay">
    <comment>Ringout replay</comment>
    <icon name="ringout"/>
    <glob pattern="*.ringout"/>
  </mime-type>
</mime-info>
