import httpx
from prometheus_client.parser import text_string_to_metric_families

TOKEN = "the-tests-token"


class Metrics:
    """One reading of /metrics, over a connection of its own."""

    def __init__(self, server):
        headers = {"Authorization": f"Bearer {TOKEN}"}
        answer = httpx.get(f"{server.url}/metrics", headers=headers, trust_env=False, timeout=60)
        self.text = answer.raise_for_status().text
        families = text_string_to_metric_families(self.text)
        self.samples = [sample for family in families for sample in family.samples]

    def total(self, name, **labels):
        return sum(
            sample.value
            for sample in self.samples
            if sample.name == f"yukon_{name}" and labels.items() <= sample.labels.items()
        )
