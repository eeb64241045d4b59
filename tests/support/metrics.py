"""Reading a server's metrics, as Prometheus would."""

import httpx
from prometheus_client.parser import text_string_to_metric_families


def scrape(port):
    """A function that sums the samples with a name and the given labels, as they are now."""
    text = httpx.get(f"http://127.0.0.1:{port}/metrics", verify=False, timeout=30).raise_for_status().text
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]

    def total(name, **labels):
        return sum(
            each.value for each in samples if each.name == name and labels.items() <= each.labels.items()
        )

    return total
