"""playpress turns YAML into printed play materials. Its interface is the command line; these modules are private."""

__version__ = "0.1.0"
__all__ = ["__version__"]
