"""Marking a class's proofs.

``submissions`` gathers the files, with ``folders``, ``archives`` and ``layouts``. ``grading``
judges each file alone, and ``report`` then compares them across the class. ``gradebook`` and
``feedback`` write that report for the instructor and for each student.
"""
