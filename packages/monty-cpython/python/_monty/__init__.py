"""What runs inside Pyodide, to make it answer the same requests as Monty does. The host trusts none of it."""
