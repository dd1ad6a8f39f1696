<system version="1">
  <cpu numaid="0">
    <pci busid="0000:10:00.0" class="0x060400">
      <pci busid="0000:1b:00.0" class="0x030200"><gpu dev="0" rank="0"/></pci>
      <pci busid="0000:1c:00.0" class="0x020700"><nic><net name="mlx5_0" speed="400000"/></nic></pci>
    </pci>
  </cpu>
</system>
