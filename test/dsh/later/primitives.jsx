// Stand-ins for those of DSH's components that the plugin uses. DSH 0.1.7 exports each of them.

export const Button = ({ size, variant, ...props }) => <button type="button" {...props} />
export const Pill = ({ active, ...props }) => <button type="button" {...props} />
export const Input = (props) => <input {...props} />
export const StateDot = ({ state }) => <i data-dot={state} />
export const Toast = ({ text }) => <p role="alert">{text}</p>
export const Tooltip = ({ children }) => children

export const Modal = ({ open, title, children }) =>
  open && (
    <div role="dialog" aria-label={title}>
      {children}
    </div>
  )

export const DisclosureRow = ({ icon, title, collapsedContent, className, rowClassName, open, onToggle }) => (
  <div className={className}>
    <button type="button" className={rowClassName} aria-expanded={open} onClick={onToggle}>
      {icon} {title} {collapsedContent}
    </button>
  </div>
)
