"""The recipe for the installers, which `python3 resources/bootstrap.py package` runs. It is not in the wheel."""
