"""Look after a published site.

Example: gridmill site status site --key public.pem"""
