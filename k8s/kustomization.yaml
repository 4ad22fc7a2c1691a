# Needs the Secret `linkboy`, with `redis-password` and `api-keys`. See docs/operating.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: linkboy
resources:
  - namespace.yaml
  - redis.yaml
  - api.yaml
  - worker.yaml
  - ingress.yaml
  - network.yaml
images:
  - name: linkboy
    newName: registry.example.com/linkboy
    newTag: 0.2.0
