"""The deck: 32 faces and a back, drawn as woodcuts in the manner of the Tarot de Marseille."""
