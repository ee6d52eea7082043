site_name: Warpwalk
site_description: A CUDA course where you watch your code run. No GPU needed to start.

theme:
  name: material
  custom_dir: theme/templates
  font: false # The fonts are bundled: the site asks no other origin for anything.
  favicon: assets/logo.svg
  features:
    - content.code.copy
    - navigation.footer
    - navigation.sections
    - navigation.tabs
    - search.highlight
    - toc.follow
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to the dark theme }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/white-balance-sunny, name: Switch to the light theme }

extra:
  msg: !!python/name:course.words.msg # For the templates.

plugins: [search] # It collects the sections, which theme/scripts/search/ ranks.

markdown_extensions:
  - course.extension
  - admonition
  - attr_list
  - def_list
  - footnotes
  - md_in_html
  - sane_lists
  - tables
  - toc: { permalink: "#", permalink_title: Link to this section, toc_depth: 3 }
  - pymdownx.arithmatex: { generic: true }
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.keys
  - pymdownx.tabbed: { alternate_style: true }
  - pymdownx.superfences

validation:
  nav: { omitted_files: warn }
  links: { absolute_links: relative_to_docs, anchors: warn, unrecognized_links: warn }

watch: [theme/templates]

nav:
  - Course:
      - Welcome: index.md
      - Threads:
          - 1. From loop to kernel: lessons/01-loop-to-kernel.md
          - 2. Grids, blocks and threads: lessons/02-grids-blocks-threads.md
          - 3. Host and device: lessons/03-host-and-device.md
          - 4. On a real GPU: lessons/04-real-gpu.md
          - 5. Catching errors: lessons/05-catching-errors.md
      - Index mapping:
          - 6. Grid-stride loops: lessons/06-grid-stride-loops.md
          - 7. Two dimensions: lessons/07-two-dimensions.md
          - 8. Pitch and three dimensions: lessons/08-pitch-and-3d.md
          - 9. Matrix multiplication: lessons/09-matrix-multiplication.md
      - Memory:
          - 10. Timing and profiling: lessons/10-timing.md
          - 11. Warps and divergence: lessons/11-warps.md
          - 12. Coalescing: lessons/12-coalescing.md
          - 13. Shared memory and barriers: lessons/13-shared-memory.md
          - 14. Tiled matrix multiplication: lessons/14-tiled-matmul.md
          - 15. Transpose and bank conflicts: lessons/15-transpose.md
      - Cooperation:
          - 16. Races and atomics: lessons/16-races-and-atomics.md
          - 17. Reduction: lessons/17-reduction.md
          - 18. Scan: lessons/18-scan.md
      - Speed:
          - 19. Limits: lessons/19-limits.md
          - 20. Transfers: lessons/20-transfers.md
          - 21. Catching cuBLAS: lessons/21-catching-cublas.md
      - In practice:
          - 22. Debugging: lessons/22-debugging.md
          - 23. CUDA from Python: lessons/23-python.md
          - 24. Libraries, and what next: lessons/24-libraries.md
  - Playground: playground.md
  - Reference:
      - reference/cheat-sheet.md
      - reference/glossary.md
      - reference/troubleshooting.md
      - reference/findings.md
      - reference/counters.md
      - reference/profiler.md
      - reference/simulator.md
      - reference/language.md
      - reference/library.md
      - reference/python.md
      - reference/numba.md
      - reference/numpy.md
      - reference/harness.md
      - reference/extensions.md
      - reference/thrust.md
      - reference/cub.md
      - reference/cublas.md
      - reference/textures.md
      - reference/graphs.md
      - reference/command.md
      - reference/package.md
      - reference/figures.md
      - reference/playground.md
      - reference/downloads.md
      - reference/results.md
      - reference/performance.md
  - Contributing:
      - contributing.md
      - authoring.md
