# Tests a version's tag, and attaches its files to a release. See docs/publishing.md.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  release:
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v4
      - name: Check that the tag names the package's version
        run: |
          if [ ! -f "package/spritescope-${TAG#v}.tgz" ]; then
            echo "::error::The tag $TAG does not match the version in package.json."
            exit 1
          fi
      - name: Attach the page and the package
        run: |
          gh release view "$TAG" > /dev/null 2>&1 || gh release create "$TAG" --verify-tag --generate-notes
          gh release upload "$TAG" --clobber page/spritescope.html "package/spritescope-${TAG#v}.tgz"
