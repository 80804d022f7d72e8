# Builds the puzzles every day and on each push, and publishes them on GitHub Pages.
name: Publish puzzles

on:
  push:
  workflow_dispatch:
  schedule:
    # The hour hardly matters: days are built ahead, and the site turns at midnight by itself.
    - cron: "23 3 * * *"

permissions:
  contents: write
  pages: write
  id-token: write

env:
  # Where pip gets setpress. Never the bare name, which on PyPI is somebody else's.
  SETPRESS: @SOURCE@

jobs:
  publish:
    if: github.event_name == 'schedule' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    concurrency:
      group: pages
      cancel-in-progress: false
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          # The branch as it is now, with the ledger that an earlier run may just have pushed.
          ref: ${{ github.ref }}
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install setpress
        run: pip install "$SETPRESS"
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: setpress build --base-url "$BASE_URL"
      # If this fails, nothing is deployed: no reader may see a puzzle that the ledger lacks.
      - name: Push the ledger
        run: |
          mkdir -p content/puzzles
          git add --force content/puzzles
          if ! git diff --cached --quiet; then
            git config user.name "github-actions[bot]"
            git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
            git commit --message "Record new puzzles"
            git push
          fi
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
