declare module '*.css' {
  const text: string
  export default text
}

/** DSH's page supplies this module. These are the parts in use. */
declare module '@deepseek-ai/dsh-client-ui-primitives' {
  import type { ButtonHTMLAttributes, FC, InputHTMLAttributes, ReactElement, ReactNode } from 'react'

  export const Button: FC<
    { variant?: 'primary' | 'ghost' | 'outline'; size?: 'md' | 'sm' } & ButtonHTMLAttributes<HTMLButtonElement>
  >
  export const DisclosureRow: FC<{
    icon: ReactNode
    title: string
    open: boolean
    expandable: boolean
    expandOnRowClick: boolean
    keepContentWhenOpen: boolean
    collapsedContent: ReactNode
    className: string
    rowClassName: string
    leadingClassName: string
    onToggle(): void
  }>
  export const Modal: FC<{
    open: boolean
    title: string
    closeLabel: string
    className?: string
    children: ReactNode
    onClose(): void
  }>
  export const Input: FC<InputHTMLAttributes<HTMLInputElement>>
  export const Pill: FC<ButtonHTMLAttributes<HTMLButtonElement> & { active: boolean }>
  export const StateDot: FC<{ state: 'done' | 'ongoing' | 'warning' | 'error' }>
  export const Toast: FC<{ text: string; onDone(): void }>
  export const Tooltip: FC<{ label: string; side: 'top'; delayMs: number; children: ReactElement }>
}
