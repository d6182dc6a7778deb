# Values for the Zero to JupyterHub Helm chart. The steps are in docs/teachers/school-server.md.
# Your image, sign-in and HTTPS settings go in a file of your own.

singleuser:
  cmd: /srv/dicekit/deploy/learner-server
  defaultUrl: /voila/render/lessons/00-start-here.ipynb
  memory:
    guarantee: 384M
    limit: 1G
  cpu:
    guarantee: 0.05
    limit: 1
  storage:
    capacity: 1Gi

hub:
  config:
    JupyterHub:
      # The chart's default lets anyone in. This lets nobody in until your file names a sign-in.
      authenticator_class: "null"

cull:
  enabled: true
  timeout: 1800
  every: 300
