"""The pictures and sounds of `pogo new --standalone`. From the project's root: python3 -m tools.art.standalone"""
