"""The lessons' questions and activities, with every answer computed by the layers below.

Each lesson is a package with a `PLAN`. It is imported only when that lesson is opened.
"""
