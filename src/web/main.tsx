import "./styles/index.css";
document.body.append("Wizard Shark");
