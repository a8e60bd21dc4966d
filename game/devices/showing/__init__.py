"""What a seat on another device is sent, and what its messages do. It knows nothing of sockets."""
