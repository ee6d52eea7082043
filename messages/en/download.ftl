### The downloads: the box that offers them, their READMEs, and the notebook.

download-title = Run it on a GPU
download-colab = Colab notebook
download-unpack = Unpack it, open a terminal in the new folder, and run:
download-in-python = For the Python version, set up as in lesson 23, and run `{ $command }`.
download-single-files = Each program also comes as one file that needs no other, with its commands at the top:
download-program = { $link }: { $summary }
download-everything = { $link }: every sample, bug and exercise, with one CMake project.
download-notebook = { $link }: a notebook that builds and runs any sample on Google Colab.

## In the files

download-heading = To run this file, type in its folder:
download-readme = Samples from Warpwalk, a CUDA course where you watch your code run.
download-needs-cuda = The CUDA programs need CUDA 12 or later, and an NVIDIA GPU from 2018 on (sm_75).
download-needs-python = The Python programs need Numba or CuPy. Lesson 23 shows how to install them.
download-where = Type the commands in the folder that holds this file.
download-cmake = Or build and test every CUDA program here with CMake. The programs land in build/.

## In the notebook

download-notebook-title = Warpwalk samples on a real GPU
download-notebook-steps =
    1. In Colab, choose **Runtime > Change runtime type**, and pick a GPU.
    2. Run the first cell once. It unpacks the samples into `warpwalk-samples/`.
    3. Choose a program in the second cell, and run it.
download-notebook-editing = To change a program, open it from the Files panel, save it, and run the second cell again.
download-notebook-unpack = Unpack the samples
download-notebook-unpacked = The samples are in warpwalk-samples/
download-notebook-run = Build and run
download-notebook-ended = It ended with exit status { $status }.
download-notebook-no-gpu = This runtime has no GPU. Choose Runtime > Change runtime type.
