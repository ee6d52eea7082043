"""For a cell's script: `plt.show()` leaves each figure among the run's files, to be displayed."""

from io import BytesIO
from itertools import count

from matplotlib import pyplot
from matplotlib.backends.backend_agg import FigureCanvasAgg

from warpwalk import driver

FigureCanvas = FigureCanvasAgg

_numbers = count(1)


def show(*, block: bool | None = None) -> None:
    for figure in map(pyplot.figure, pyplot.get_fignums()):
        picture = BytesIO()
        figure.savefig(picture, format="png", bbox_inches="tight")
        driver.write_file(f"figure-{next(_numbers):03}.png", picture.getvalue())
    pyplot.close("all")
