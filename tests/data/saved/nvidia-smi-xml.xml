<?xml version="1.0" ?>
<!DOCTYPE nvidia_smi_log SYSTEM "nvsmi_device_v12.dtd">
<nvidia_smi_log>
	<timestamp>Fri Dec 25 14:05:09 2026</timestamp>
	<attached_gpus>1</attached_gpus>
	<gpu id="00000000:1B:00.0">
		<product_name>NVIDIA H100 80GB HBM3</product_name>
		<uuid>GPU-a0000002-0000-4000-8000-000000000000</uuid>
		<temperature>
			<gpu_temp>91 C</gpu_temp>
		</temperature>
	</gpu>
</nvidia_smi_log>
