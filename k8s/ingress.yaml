apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: linkboy
  # For controllers that read ingress-nginx's annotations. Any other needs the same: no buffering,
  # connections that may stay open, and bodies as large as an import.
  annotations:
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
    nginx.ingress.kubernetes.io/proxy-send-timeout: "3600"
    nginx.ingress.kubernetes.io/proxy-body-size: 256m
spec:
  tls:
    - hosts: [linkboy.example.com]
      secretName: linkboy-tls
  rules:
    - host: linkboy.example.com
      http:
        paths:
          - path: /metrics
            pathType: Prefix
            backend:
              service:
                name: nowhere
                port: {name: http}
          - path: /
            pathType: Prefix
            backend:
              service:
                name: api
                port: {name: http}
---
# An Ingress cannot refuse a path, but it can send one to a Service that has no pods.
apiVersion: v1
kind: Service
metadata:
  name: nowhere
spec:
  ports:
    - {name: http, port: 80}
