"""The parts of the section `bystander`."""
