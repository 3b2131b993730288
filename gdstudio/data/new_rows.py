"""Predictions for rows that the fit has not seen. Their columns are matched by name, and read as the training ones."""

from functools import reduce

import numpy as np

from gdstudio.data.dates import days_of
from gdstudio.data.selection import find_column
from gdstudio.data.table import Table
from gdstudio.descent.dataset import Floats, Variable
from gdstudio.descent.objective import Objective
from gdstudio.message import InputError
