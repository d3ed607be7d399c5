name: revision
on: [push, pull_request]
permissions:
  contents: read
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      # summary-revision is not on PyPI: install it by git URL or by path, and then what your summarizer needs.
      - run: pip install "@REQUIREMENT@"
      - run: pytest evaluation/ --revision-report --revision-markdown="$GITHUB_STEP_SUMMARY" --revision-html=revision.html
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: revision-report
          path: revision.html
