apiVersion: v1
kind: Namespace
metadata:
  name: linkboy
  labels:
    pod-security.kubernetes.io/enforce: restricted
