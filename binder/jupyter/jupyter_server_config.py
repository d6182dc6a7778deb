"""dicekit's settings for a Jupyter server that Binder or a hub starts.

MathJax's CDN is turned off in labconfig/, where the host's `tornado_settings` cannot undo it.
Only the word "null" there makes Voila use the MathJax that it carries.
"""

import os
from pathlib import Path

from dicekit.serving.jupyter import SHARE, shared_config
from dicekit.serving.lab import DEFAULT_SETTINGS
from dicekit.serving.server import Launch

c = get_config()  # noqa: F821

# The host listens and lets people in, so only the settings for pages and kernels are taken.
ours = shared_config(Launch("", 0, "", Path(), stop=lambda: None, verbose=False), Path())
c.VoilaConfiguration.merge(ours.VoilaConfiguration)
c.MappingKernelManager.merge(ours.MappingKernelManager)

# Voila finds its template by this variable alone.
os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [str(SHARE), os.getenv("JUPYTER_PATH")]))

c.LabApp.update(
    news_url=None,
    check_for_updates_class="jupyterlab.NeverCheckForUpdate",
    extension_manager="readonly",
    app_settings_dir=str(DEFAULT_SETTINGS),
)
