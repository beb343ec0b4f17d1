"""The front end, which runs in Pyodide. All of it is private."""
