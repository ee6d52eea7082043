name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

# A newer push cancels a pull request's run. A run on main may be deploying, so it finishes first.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v5
        with:
          path: ~/.cache/warpwalk
          key: tools-${{ hashFiles('environment*.yml', 'scripts/lib/toolchain.sh') }}
      - run: .ci/run
      - run: scripts/build --package
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: dist/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site/

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
