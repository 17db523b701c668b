schema: 1
name: torchvision
references: ["pytorch/vision setup.py @004ebb5c"]
git: {url: "https://github.com/pytorch/vision", tag: "v{version}"}
env: {BUILD_VERSION: $version}
doubts:
  - why: it decodes PNG and JPEG only if this machine has the headers of libpng and libjpeg
    references: ["pytorch/vision setup.py @004ebb5c"]
releases:
  - {versions: ">=0.14"}
