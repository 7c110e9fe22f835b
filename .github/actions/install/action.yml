name: Install Gridmill
description: Installs the wheel in wheels/, with the versions that it was tested with.

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v7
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
        pip install --constraint "$RUNNER_TEMP/wheel/gridmill/requirements.txt" "${wheels[0]}[wasm]"
