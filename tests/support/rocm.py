"""What makes an imitation torch a ROCm build."""

HIP = """
version.hip = "7.1.25424"
cuda.get_device_properties = lambda index: SimpleNamespace(gcnArchName="gfx942:sramecc+:xnack-")
"""
