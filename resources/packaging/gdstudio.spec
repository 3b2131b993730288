# PyInstaller runs this file, and the recipe is in freezing.py.
from resources.packaging.freezing import build

build()
