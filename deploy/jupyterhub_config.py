"""JupyterHub for one school, on one Linux machine. See docs/teachers/school-server.md."""

import os
import sys
from pathlib import Path

CLONE = Path(__file__).resolve().parent.parent
PROGRAMS = Path(sys.executable).parent

c = get_config()  # noqa: F821

# The school's web server faces the network, and passes HTTPS on to this address.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"
c.ConfigurableHTTPProxy.command = [str(PROGRAMS / "configurable-http-proxy")]

# Members of this group sign in with their account on the machine.
c.PAMAuthenticator.allowed_groups = {"dicekit"}

# Learners can run any code. This spawner runs it under their own account, within limits.
c.JupyterHub.spawner_class = "systemd"
c.SystemdSpawner.isolate_tmp = True
c.SystemdSpawner.isolate_devices = True
c.SystemdSpawner.disable_user_sudo = True
c.SystemdSpawner.mem_limit = "1G"
c.SystemdSpawner.cpu_limit = 1.0

c.Spawner.cmd = [str(CLONE / "deploy" / "learner-server")]
c.Spawner.default_url = "/voila/render/lessons/00-start-here.ipynb"
c.Spawner.environment = {
    "PATH": f"{PROGRAMS}{os.pathsep}{os.defpath}",
    "JUPYTER_CONFIG_PATH": str(CLONE / "binder" / "jupyter"),
}
c.Spawner.http_timeout = 180  # seconds, for a class that signs in all at once

# Learners seldom sign out, so a server stops after half an hour without use.
c.JupyterHub.services = [
    {
        "name": "culler",
        "command": [sys.executable, "-m", "jupyterhub_idle_culler", "--timeout=1800"],
    }
]
c.JupyterHub.load_roles = [
    {
        "name": "culler",
        "services": ["culler"],
        "scopes": ["list:users", "read:users:activity", "read:servers", "delete:servers"],
    }
]
