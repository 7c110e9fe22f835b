name: Install Gridmill
description: Installs the wheel in wheels/, with the very files that it was tested with.

runs:
  using: composite
  steps:
    - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
      with:
        python-version: "3.11"
    - name: Install
      shell: bash
      run: |
        if [ -f cpp/CMakeLists.txt ]; then  # A checkout of Gridmill itself.
          make install
          echo "$PWD/.venv/bin" >> "$GITHUB_PATH"
          exit
        fi
        wheels=(wheels/gridmill-*.whl)
        if [ "${#wheels[@]}" -ne 1 ] || [ ! -f "${wheels[0]}" ]; then
          echo "Commit exactly one Gridmill wheel in wheels/." >&2
          exit 1
        fi
        python -m zipfile --extract "${wheels[0]}" "$RUNNER_TEMP/wheel"
        # Two steps, since older versions of pip take no hashes from a file of constraints.
        pip download --quiet --require-hashes --only-binary :all: --dest "$RUNNER_TEMP/checked" \
          --requirement "$RUNNER_TEMP/wheel/gridmill/requirements.txt"
        pip install --no-index --find-links "$RUNNER_TEMP/checked" "${wheels[0]}[buckets]"
