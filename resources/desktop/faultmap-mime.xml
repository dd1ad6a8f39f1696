<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Not *.yaml: Faultmap would then open every YAML file in place of the user's editor. -->
  <mime-type type="application/x-faultmap-cluster">
    <comment>Faultmap cluster file</comment>
    <comment xml:lang="zh_CN">Faultmap 集群文件</comment>
    <sub-class-of type="application/x-yaml"/>
    <icon name="faultmap"/>
    <glob pattern="*.faultmap.yaml"/>
    <glob pattern="*.faultmap.yml"/>
    <glob pattern="*.faultmap"/>
  </mime-type>
</mime-info>
